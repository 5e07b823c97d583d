<?xml version="1.0" ?>
<Stage setting="snow" gravity="9.8" maxtime="0" a="115560" b="60" c="7834" d="9" width="1600" height="700" format="2" id="50ba2b21-c7dc-5b69-b584-6a959ccf2ab4" name="Atrapa el rebote" hint="Prueba sin construir y mira el rastro. ¿Cuál es el último rebote que sube más que el borde del acantilado?" hint2="Cada rebote es más bajo que el anterior. Recibe la pelota en lo alto, antes de que pierda más altura." hint3="Pon un punto fijo un poco después de la cima del segundo rebote, más abajo, y únelo al borde con una plataforma." idea="En cada rebote, parte de la energía se vuelve calor y sonido: por eso la pelota sube cada vez menos.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="300" minlength="40" number="3" price="50"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="15" minradius="5" number="3" price="20"/>
    <Ball posx="1462" posy="106" radiusposx="1477" radiusposy="106" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="230" posy="318" radiusposx="275" radiusposy="318" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="420" posy="340" radiusposx="430" radiusposy="340" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="1600" posy="40"/>
            <Vertex posx="1555" posy="45"/>
            <Vertex posx="1530" posy="80"/>
            <Vertex posx="1518" posy="112"/>
            <Vertex posx="1350" posy="154"/>
            <Vertex posx="1356" posy="180"/>
            <Vertex posx="1420" posy="215"/>
            <Vertex posx="1450" posy="280"/>
            <Vertex posx="1510" posy="310"/>
            <Vertex posx="1555" posy="420"/>
            <Vertex posx="1530" posy="560"/>
            <Vertex posx="1560" posy="630"/>
            <Vertex posx="1545" posy="700"/>
            <Vertex posx="1600" posy="700"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="500" posy="600"/>
            <Vertex posx="485" posy="650"/>
            <Vertex posx="510" posy="700"/>
            <Vertex posx="1350" posy="700"/>
            <Vertex posx="1375" posy="650"/>
            <Vertex posx="1360" posy="600"/>
            <Vertex posx="1340" posy="650"/>
            <Vertex posx="520" posy="650"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="0" posy="700"/>
            <Vertex posx="0" posy="330"/>
            <Vertex posx="70" posy="325"/>
            <Vertex posx="130" posy="360"/>
            <Vertex posx="350" posy="360"/>
            <Vertex posx="400" posy="339"/>
            <Vertex posx="422" posy="336"/>
            <Vertex posx="426" posy="365"/>
            <Vertex posx="395" posy="440"/>
            <Vertex posx="405" posy="520"/>
            <Vertex posx="375" posy="570"/>
            <Vertex posx="398" posy="640"/>
            <Vertex posx="385" posy="700"/>
        </Terrain>
        <Terrain material="rubber">
            <Vertex posx="500" posy="600"/>
            <Vertex posx="1360" posy="600"/>
            <Vertex posx="1350" posy="640"/>
            <Vertex posx="1310" posy="665"/>
            <Vertex posx="550" posy="665"/>
            <Vertex posx="510" posy="640"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="68" posy="333"/>
            <Vertex posx="68" posy="303"/>
            <Vertex posx="113" posy="303"/>
            <Vertex posx="80" posy="260"/>
            <Vertex posx="103" posy="260"/>
            <Vertex posx="72" posy="220"/>
            <Vertex posx="90" posy="220"/>
            <Vertex posx="58" posy="178"/>
            <Vertex posx="26" posy="220"/>
            <Vertex posx="44" posy="220"/>
            <Vertex posx="13" posy="260"/>
            <Vertex posx="36" posy="260"/>
            <Vertex posx="3" posy="303"/>
            <Vertex posx="48" posy="303"/>
            <Vertex posx="48" posy="333"/>
        </Terrain>
        <Terrain material="ice">
            <Vertex posx="140" posy="360"/>
            <Vertex posx="143" posy="335"/>
            <Vertex posx="152" posy="311"/>
            <Vertex posx="167" posy="290"/>
            <Vertex posx="186" posy="273"/>
            <Vertex posx="209" posy="261"/>
            <Vertex posx="234" posy="256"/>
            <Vertex posx="260" posy="256"/>
            <Vertex posx="285" posy="263"/>
            <Vertex posx="277" posy="281"/>
            <Vertex posx="257" posy="276"/>
            <Vertex posx="236" posy="275"/>
            <Vertex posx="216" posy="280"/>
            <Vertex posx="198" posy="289"/>
            <Vertex posx="182" posy="303"/>
            <Vertex posx="170" posy="320"/>
            <Vertex posx="163" posy="339"/>
            <Vertex posx="160" posy="360"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="1005" posy="235" radiusposx="1050" radiusposy="235" radius="45" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
