<?xml version="1.0" ?>
<Stage setting="snow" gravity="9.8" maxtime="0" a="116640" b="60" c="6116" d="7" width="1600" height="600" hold="2" format="2" id="801e550f-1efc-5a2b-af65-d3d847468f85" name="Curling en el lago" hint="En el hielo, nada arranca ni se detiene solo. ¿Qué puede empujar la pelota, y qué puede frenarla?" hint2="Una masa que baja por la ladera cruza todo el lago. Otra, quieta, puede quedarse con el movimiento de la pelota." hint3="Pon una masa en lo alto de la ladera y tapa la grieta con la plataforma. Deja otra masa en la mitad derecha de la salida." idea="En el hielo casi no hay fricción: el movimiento no se gasta, y pasa de la piedra a la pelota y de la pelota a otra piedra.">
    <MassProperties mass="25" maxradius="28" minradius="22" number="3" price="30"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="180" minlength="40" number="1" price="20"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="900" posy="405" radiusposx="915" radiusposy="405" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1350" posy="445" radiusposx="1410" radiusposy="445" radius="60" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="440" posy="480" radiusposx="450" radiusposy="480" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="600" posy="480" radiusposx="610" radiusposy="480" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="300"/>
            <Vertex posx="200" posy="490"/>
            <Vertex posx="425" posy="530"/>
            <Vertex posx="400" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ice">
            <Vertex posx="0" posy="90"/>
            <Vertex posx="30" posy="80"/>
            <Vertex posx="60" posy="105"/>
            <Vertex posx="90" posy="171"/>
            <Vertex posx="120" posy="232"/>
            <Vertex posx="150" posy="286"/>
            <Vertex posx="182" posy="335"/>
            <Vertex posx="216" posy="376"/>
            <Vertex posx="253" posy="411"/>
            <Vertex posx="294" posy="438"/>
            <Vertex posx="340" posy="459"/>
            <Vertex posx="388" posy="471"/>
            <Vertex posx="440" posy="475"/>
            <Vertex posx="440" posy="490"/>
            <Vertex posx="425" posy="530"/>
            <Vertex posx="200" posy="490"/>
            <Vertex posx="0" posy="300"/>
        </Terrain>
        <Terrain material="ice">
            <Vertex posx="600" posy="475"/>
            <Vertex posx="640" posy="474"/>
            <Vertex posx="680" posy="468"/>
            <Vertex posx="720" posy="456"/>
            <Vertex posx="760" posy="439"/>
            <Vertex posx="795" posy="427"/>
            <Vertex posx="830" posy="421"/>
            <Vertex posx="860" posy="420"/>
            <Vertex posx="1000" posy="420"/>
            <Vertex posx="1040" posy="422"/>
            <Vertex posx="1075" posy="428"/>
            <Vertex posx="1110" posy="438"/>
            <Vertex posx="1145" posy="449"/>
            <Vertex posx="1180" posy="457"/>
            <Vertex posx="1220" posy="460"/>
            <Vertex posx="1480" posy="460"/>
            <Vertex posx="1486" posy="480"/>
            <Vertex posx="1470" posy="520"/>
            <Vertex posx="1100" posy="535"/>
            <Vertex posx="615" posy="530"/>
            <Vertex posx="600" posy="490"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="615" posy="530"/>
            <Vertex posx="1100" posy="535"/>
            <Vertex posx="1470" posy="520"/>
            <Vertex posx="1450" posy="560"/>
            <Vertex posx="1465" posy="600"/>
            <Vertex posx="640" posy="600"/>
        </Terrain>
        <Terrain material="ice">
            <Vertex posx="990" posy="382"/>
            <Vertex posx="1040" posy="384"/>
            <Vertex posx="1078" posy="390"/>
            <Vertex posx="1115" posy="400"/>
            <Vertex posx="1125" posy="375"/>
            <Vertex posx="1105" posy="330"/>
            <Vertex posx="1070" posy="300"/>
            <Vertex posx="1030" posy="292"/>
            <Vertex posx="1000" posy="315"/>
            <Vertex posx="985" posy="350"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="50" posy="40"/>
            <Vertex posx="330" posy="40"/>
            <Vertex posx="330" posy="400"/>
            <Vertex posx="620" posy="400"/>
            <Vertex posx="620" posy="500"/>
            <Vertex posx="50" posy="500"/>
        </Zone>
        <Zone building="allowed">
            <Vertex posx="1260" posy="350"/>
            <Vertex posx="1470" posy="350"/>
            <Vertex posx="1470" posy="470"/>
            <Vertex posx="1260" posy="470"/>
        </Zone>
    </ZoneCollection>
</Stage>
