<?xml version="1.0" ?>
<Stage setting="factory" gravity="9.8" maxtime="0" a="133380" b="60" c="4041" d="4" width="1000" height="600" format="2" id="25a81119-5a72-5145-a785-b8f22ecfab5d" name="El correo cohete" hint="El buzón queda cuesta arriba. ¿Qué empuja la pelota, y qué sostiene cada puente?" hint2="Una cuerda sostiene desde arriba y una barra desde abajo. El cohete pone la energía para subir." hint3="Haz dos puentes de dos plataformas: cuelga el primero y apuntala el segundo. Pon el cohete detrás de la pelota." idea="El cohete empuja solo un momento; después la pelota sigue por inercia y cambia velocidad por altura.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="220" minlength="40" number="2" price="20"/>
    <RopeProperties maxlength="270" minlength="40" number="3" price="15"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="150" minlength="40" number="5" price="30" breakforce="300"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="1" strength="140" number="1" price="80"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="170" posy="360" radiusposx="185" radiusposy="360" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="897" posy="352" radiusposx="937" radiusposy="352" radius="40" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="270" posy="380" radiusposx="280" radiusposy="380" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="550" posy="360" radiusposx="560" radiusposy="360" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="610" posy="360" radiusposx="620" radiusposy="360" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="830" posy="340" radiusposx="840" radiusposy="340" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="410" posy="130" radiusposx="420" radiusposy="130" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="610" posy="500" radiusposx="620" radiusposy="500" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="200"/>
            <Vertex posx="15" posy="200"/>
            <Vertex posx="15" posy="150"/>
            <Vertex posx="45" posy="150"/>
            <Vertex posx="45" posy="240"/>
            <Vertex posx="65" posy="265"/>
            <Vertex posx="65" posy="375"/>
            <Vertex posx="262" posy="375"/>
            <Vertex posx="272" posy="385"/>
            <Vertex posx="265" posy="415"/>
            <Vertex posx="225" posy="460"/>
            <Vertex posx="240" posy="530"/>
            <Vertex posx="215" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="550" posy="362"/>
            <Vertex posx="560" posy="355"/>
            <Vertex posx="600" posy="355"/>
            <Vertex posx="610" posy="362"/>
            <Vertex posx="605" posy="400"/>
            <Vertex posx="595" posy="440"/>
            <Vertex posx="612" posy="490"/>
            <Vertex posx="612" posy="515"/>
            <Vertex posx="635" posy="600"/>
            <Vertex posx="525" posy="600"/>
            <Vertex posx="560" posy="450"/>
            <Vertex posx="555" posy="400"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="230" posy="0"/>
            <Vertex posx="590" posy="0"/>
            <Vertex posx="580" posy="70"/>
            <Vertex posx="500" posy="60"/>
            <Vertex posx="450" posy="90"/>
            <Vertex posx="420" posy="130"/>
            <Vertex posx="400" posy="130"/>
            <Vertex posx="370" posy="90"/>
            <Vertex posx="320" posy="60"/>
            <Vertex posx="240" posy="70"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="830" posy="345"/>
            <Vertex posx="850" posy="345"/>
            <Vertex posx="858" posy="395"/>
            <Vertex posx="935" posy="395"/>
            <Vertex posx="935" posy="268"/>
            <Vertex posx="900" posy="240"/>
            <Vertex posx="850" posy="262"/>
            <Vertex posx="838" posy="245"/>
            <Vertex posx="900" posy="195"/>
            <Vertex posx="955" posy="230"/>
            <Vertex posx="955" posy="170"/>
            <Vertex posx="980" posy="170"/>
            <Vertex posx="980" posy="260"/>
            <Vertex posx="1000" posy="260"/>
            <Vertex posx="1000" posy="600"/>
            <Vertex posx="860" posy="600"/>
            <Vertex posx="885" posy="470"/>
            <Vertex posx="830" posy="420"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="340" posy="355" radiusposx="362" radiusposy="355" radius="22" maxradius="0" minradius="0"/>
        <Checkpoint posx="480" posy="345" radiusposx="502" radiusposy="345" radius="22" maxradius="0" minradius="0"/>
        <Checkpoint posx="660" posy="336" radiusposx="682" radiusposy="336" radius="22" maxradius="0" minradius="0"/>
        <Checkpoint posx="770" posy="325" radiusposx="792" radiusposy="325" radius="22" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
