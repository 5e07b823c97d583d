<?xml version="1.0" ?>
<Stage setting="coast" gravity="9.8" maxtime="0" a="120960" b="60" c="5533" d="6" width="1200" height="700" hold="3" format="2" id="3ea5f153-7f25-5fe0-b16f-5c84e1e1ee98" name="El nido de la gaviota" hint="Hay tres rocas y basta un nido. Prueba sin construir nada: ¿sobre cuál cae la pelota?" hint2="La pelota repite siempre la misma curva. Su rastro te muestra dónde esperarla." hint3="En la roca del medio, abre dos plataformas en V y sostén cada punta con una barra desde el punto fijo de abajo." idea="En el aire, la pelota avanza a ritmo constante mientras la gravedad tira de ella: su camino es una parábola.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="250" minlength="40" number="4" price="20"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="160" minlength="60" number="3" price="40"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="70" posy="75" radiusposx="85" radiusposy="75" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="560" posy="460" radiusposx="605" radiusposy="460" radius="45" maxradius="0" minradius="0"/>
        <ExitArea posx="760" posy="490" radiusposx="805" radiusposy="490" radius="45" maxradius="0" minradius="0"/>
        <ExitArea posx="970" posy="450" radiusposx="1015" radiusposy="450" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="560" posy="520" radiusposx="570" radiusposy="520" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="560" posy="610" radiusposx="570" radiusposy="610" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="760" posy="550" radiusposx="770" radiusposy="550" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="760" posy="640" radiusposx="770" radiusposy="640" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="970" posy="510" radiusposx="980" radiusposy="510" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="970" posy="600" radiusposx="980" radiusposy="600" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="40"/>
            <Vertex posx="40" posy="50"/>
            <Vertex posx="65" posy="98"/>
            <Vertex posx="150" posy="260"/>
            <Vertex posx="210" posy="345"/>
            <Vertex posx="260" posy="385"/>
            <Vertex posx="310" posy="400"/>
            <Vertex posx="360" posy="395"/>
            <Vertex posx="410" posy="372"/>
            <Vertex posx="450" posy="340"/>
            <Vertex posx="455" posy="385"/>
            <Vertex posx="410" posy="470"/>
            <Vertex posx="430" posy="560"/>
            <Vertex posx="400" posy="630"/>
            <Vertex posx="440" posy="700"/>
            <Vertex posx="0" posy="700"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="560" posy="522"/>
            <Vertex posx="572" posy="565"/>
            <Vertex posx="574" posy="620"/>
            <Vertex posx="605" posy="655"/>
            <Vertex posx="635" posy="700"/>
            <Vertex posx="490" posy="700"/>
            <Vertex posx="520" posy="660"/>
            <Vertex posx="544" posy="620"/>
            <Vertex posx="550" posy="560"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="760" posy="552"/>
            <Vertex posx="772" posy="595"/>
            <Vertex posx="774" posy="650"/>
            <Vertex posx="805" posy="685"/>
            <Vertex posx="835" posy="700"/>
            <Vertex posx="690" posy="700"/>
            <Vertex posx="720" posy="690"/>
            <Vertex posx="744" posy="650"/>
            <Vertex posx="750" posy="590"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="970" posy="512"/>
            <Vertex posx="982" posy="555"/>
            <Vertex posx="984" posy="610"/>
            <Vertex posx="1015" posy="645"/>
            <Vertex posx="1045" posy="700"/>
            <Vertex posx="900" posy="700"/>
            <Vertex posx="930" posy="650"/>
            <Vertex posx="954" posy="610"/>
            <Vertex posx="960" posy="550"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1090" posy="700"/>
            <Vertex posx="1120" posy="600"/>
            <Vertex posx="1110" posy="500"/>
            <Vertex posx="1155" posy="420"/>
            <Vertex posx="1200" posy="440"/>
            <Vertex posx="1200" posy="700"/>
        </Terrain>
    </TerrainCollection>
</Stage>
